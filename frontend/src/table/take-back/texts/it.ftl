takeBack = Ritira mossa
prospect-free = Ritira la tua ultima mossa
prospect-ask = Chiedi agli altri di poter ritirare la tua ultima mossa
