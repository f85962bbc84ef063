title = Micatio
blurb = Nascondi qualche dito e spera che il dado ti dia ragione.
rounds = Round
