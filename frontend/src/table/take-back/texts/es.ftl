takeBack = Deshacer
prospect-free = Deshacer tu última jugada
prospect-ask = Pedir a los demás que te dejen deshacer tu última jugada
