brief-activate = Activar:
brief-income = cada ronda
brief-storage = Guarda { $limit } de cada material
brief-discount = Construir: −1 de { $goods }
brief-barter = sin límite
brief-glory = al final
brief-tax_relief =
    { $lasting ->
        [true] No más impuestos
       *[false] Sin impuesto esta ronda
    }
brief-extortion = Un rival siempre paga impuesto
brief-conspiracy = Destruye un edificio rival
brief-protection = Salva un edificio
brief-foresight = Mira { $cards } edificios y toma 1
full-none = Da prestigio y nada más.
full-gain = Da { $what } una vez.
full-income = Da { $what } al final de cada ronda mientras siga en pie.
full-military = Suma { $n } a tu fuerza en cada combate mientras siga en pie.
full-storage = Mientras siga en pie puedes almacenar { $limit } de cada material.
full-discount = Cada edificio posterior cuesta una unidad menos de { $goods }. Los descuentos no se acumulan.
full-barter = Al jugarla, cambia { $give } por { $get } tantas veces como quieras. Lo que no puedas almacenar se pierde.
full-glory = Vale { $n } de prestigio al final. Solo cuenta tu mejor carta de este tipo.
full-tax_relief =
    { $lasting ->
        [true] No pagas el impuesto durante el resto de la partida.
       *[false] No pagas el impuesto en esta ronda.
    }
full-extortion = El rival que elijas paga el impuesto cada ronda, aunque una carta lo exima.
full-conspiracy = El edificio rival que elijas se destruye y vuelve a la mano de su dueño.
full-protection =
    { $free ->
        [true] Evita la destrucción de uno de tus edificios: gratis contra los galos y contra una conspiración.
       *[false] Evita la destrucción de uno de tus edificios: gratis contra los galos, y por { $price } contra una
            conspiración.
    }
full-foresight = Mira los { $cards } primeros edificios del mazo, conserva uno y devuelve el resto en el orden que quieras.
activation = Solo funciona si lo activas al final de una ronda, lo que cuesta prestigio.
unique = Único: uno por ciudad.
cost = Cuesta { $what }.
anyMaterials =
    { $n ->
        [one] { $n } material cualquiera
       *[other] { $n } materiales cualesquiera
    }
material = material
category = Categoría: { $name }.
free = Gratis.
opes = Quien eligió el mazo recibe { $quaestor }; los demás, { $others }.

meaning-aquaeductus = Acueducto
meaning-armamentarium = Armería
meaning-amphiteatrum = Anfiteatro
meaning-aurifex = Orfebre
meaning-carchesium = Grúa
meaning-circus = Hipódromo
meaning-colosseum = Gran arena
meaning-domus = Casa urbana
meaning-fodina = Cantera
meaning-fons = Fuente
meaning-fornax_lateris = Horno de ladrillos
meaning-forum = Plaza pública
meaning-horreum = Almacén
meaning-hortus = Jardín
meaning-insula = Casa de vecinos
meaning-lignator = Leñador
meaning-officina = Herrería
meaning-pons = Puente
meaning-portus = Puerto
meaning-puteus = Pozo
meaning-stabulum = Establo
meaning-statua = Estatua
meaning-strata = Calle empedrada
meaning-emporium = Mercado cubierto
meaning-exercitatio = Patio de armas
meaning-mola = Molino
meaning-statio = Puesto de guardia
meaning-templum = Templo
meaning-turris = Torre
meaning-via_mercatoris = Ruta comercial
meaning-villa = Casa de campo
meaning-vinea = Viñedo
meaning-aediles = Ediles
meaning-architectus = Arquitecto
meaning-commercium = Comercio
meaning-concussio = Extorsión
meaning-coniuratio = Conspiración
meaning-consuetudo = Contactos
meaning-consul = Ejército del cónsul
meaning-corruptio = Soborno
meaning-gloria = Renombre
meaning-legio = Legión
meaning-patronus = Protector
meaning-praetor = Pretor
