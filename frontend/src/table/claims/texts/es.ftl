yourSeat = ¿Es tuyo alguno de estos asientos?
thatsMe = Soy yo
thatsMeWho = Soy yo: { $name }
whichSeat = ¿Cuál es tu asiento?
othersConfirm = Los demás confirman que eres tú, y este navegador recibe ese asiento.
connected = En línea ahora mismo
allGames = Para todas tus partidas
allGamesHint = Con una llave de acceso, una contraseña o tu enlace personal recuperas también tus otras partidas y tu historial.
youAsked = Has pedido el asiento de { $whom }.
missing =
    { $n ->
        [one] Falta un sí. Sin responder: { $who }.
       *[other] Hace falta el sí de { $n } personas. Sin responder: { $who }.
    }
tellThem = Envíales un mensaje para que sepan que eres tú.
claimsYours = Alguien dice ser tú y pide tu asiento.
claimsYoursHint = Si eres tú en otro dispositivo, cierra esta página o inicia sesión allí.
keep = Conservar mi asiento
claims =
    { $same ->
        [true] Alguien dice ser { $whom }, en un dispositivo nuevo.
       *[false] { $who } dice ser { $whom }, en un dispositivo nuevo.
    }
makeSure = Pregunta antes a { $whom }, por llamada o mensaje. Quien lo pide recibiría el asiento y todo lo que se ve desde él.
confirm = Sí, es quien dice
notGiven = La solicitud ha terminado y no has recibido el asiento.
