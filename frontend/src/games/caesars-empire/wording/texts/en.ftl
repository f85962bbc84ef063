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
# Each motive ends both "This move helps to …" and "This move makes it harder for the others to …".
motive-score = score points
motive-cities = score with later cities
motive-treasures = collect sets of treasures
motive-traffic = earn from later ways to Rome
motive-openings = make a good move next turn
motive-roads = keep enough roads to build with
