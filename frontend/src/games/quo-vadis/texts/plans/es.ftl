votes = Tus votos
meaning = Cuando un rival pida tus votos, esta será tu respuesta inmediata. Es secreta hasta entonces y vale hasta que la cambies.
ask = Preguntarme
refuse = Negarme
price =
    { $n ->
        [0] Gratis
        [one] { $n } laurel por voto
       *[other] { $n } laureles por voto
    }
senate = También para entrar al Senado
senateHint = Si no, se te pregunta ante esa jugada, que puede terminar la partida.
changed = Desde entonces se ha hecho o se ha roto una promesa.
