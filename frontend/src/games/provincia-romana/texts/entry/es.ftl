title = Provincia Romana
blurb = Elige cartas, gánate al Senado y levanta la mejor ciudad de la Galia antes de que vuelvan los saqueadores.
