title = Quo Vadis?
blurb = Verhandle deine Familie bis in den Senat. Jede Stimme hat ihren Preis, Versprechen sind billig.
options-limited_rewards-label = Weniger Belohnungen
options-limited_rewards-hint = Je kleiner die Runde, desto weniger Lorbeeren gibt es für Zustimmungen.
options-showing-label = Lorbeeren aufdecken
options-showing-hint = Nach jedem der ersten Einzüge in den Senat zeigen alle ihre Lorbeeren.
options-election-label = Konsulwahl
options-election-hint = Mehrere Partien in Folge, meist drei. Es gewinnt, wer insgesamt die meisten Lorbeeren in die Wertung bringt.
