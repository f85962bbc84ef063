nextNight = Próxima noche de juegos
noNight = No hay ninguna noche programada.
laterNights =
    { $n ->
        [one] Una noche más
       *[other] { $n } noches más
    }
plan = Programar una noche
planAnother = Programar otra noche
planIt = Programar
change = Cambiar la noche
save = Guardar
weekly = cada semana
areYouComing = ¿Vienes?
answer-yes = Sí
answer-maybe = Quizá
answer-no = No
answered-yes =
    { $n ->
        [one] <b>Viene ({ $n }):</b> { $who }
       *[other] <b>Vienen ({ $n }):</b> { $who }
    }
answered-maybe = <b>Quizá ({ $n }):</b> { $who }
answered-no =
    { $n ->
        [one] <b>No viene ({ $n }):</b> { $who }
       *[other] <b>No vienen ({ $n }):</b> { $who }
    }
joinCall = Ir a la llamada
addToCalendar = Añadir al calendario
when = Fecha y hora
inZone = En la zona horaria { $zone }. Cada cual la ve en la suya.
asksAgain = Cambiar la fecha o la hora borra las respuestas.
repeat = Repetir cada semana
title = Título (opcional)
call = Enlace de la llamada (opcional)
callHint = Para hablar mientras se juega. Solo lo ven los miembros.
cancel = Cancelar la noche
cancelTitle = ¿Cancelar esta noche de juegos?
cancelMeans = Desaparece de la página del club, con sus respuestas.
cancelWeekly = Esto termina toda la serie. Para saltarte una semana, cambia su fecha.
seatEveryone = Sentar a todos
seatHint = Van a una mesa quienes estén en línea y no hayan respondido «No». Ahora mismo: { $n }.
chooseWho = Elegir a quién…
seatNow = Formar mesas ahora…
seatPeople = Formar mesas
whoCame = ¿Quién ha venido?
seatChosen =
    { $n ->
        [one] Sentar a una persona
       *[other] Sentar a { $n } personas
    }
seated =
    { $n ->
        [one] La mesa está lista.
       *[other] Hay { $n } mesas listas.
    }
