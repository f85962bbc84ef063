build = Build from { $from } to { $to }
buildVia = Build from { $from } via { $via } to { $to }
score = Score way { $letter }
scoreVia = Score way { $letter }, via { $via }
trace = Score the way via { $via }
gain =
    { $roads ->
        [0] You gain { gained }.
        [one] For { $roads } road, you gain { gained }.
       *[other] For { $roads } roads, you gain { gained }.
    }
# Only quoted by `gain`.
gained =
    { $others ->
        [0]
            { $own ->
                [one] { $own } point now
               *[other] { $own } points now
            }
       *[other]
            { $own ->
                [one] { $own } point now, and the others { $others }
               *[other] { $own } points now, and the others { $others }
            }
    }
# Each motive ends the sentence "It leaves you better off …".
motive-score = in points
motive-cities = in what later cities can still add
motive-treasures = for collecting sets of treasures
motive-traffic = in what roads will earn on later ways to Rome
motive-openings = for the next move
motive-roads = in roads left to build with
