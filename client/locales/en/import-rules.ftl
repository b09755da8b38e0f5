## What a Caesar III town holds that is not carried over

import-left-out-file = { $file }, which lies beside it: { $cause }
import-left-out-trade-cities = The scenario’s own trade cities, which are in c32.emp. Open that file together with this one to have them. Three others stand in
import-left-out-names-of-trade-cities =
    { $count ->
        [one] The name of one trade city, which is
       *[other] The names of { $count } trade cities, which are
    } in c3.eng. Open that file together with this one to have them
import-left-out-later-trade-cities =
    { $count ->
        [one] One city that trades
       *[other] { $count } cities that trade
    } only once the empire has grown
import-left-out-quota-changes =
    { $count ->
        [one] One change of quota
       *[other] { $count } changes of quota
    } for goods or routes that are not traded here
import-left-out-distant-battles =
    { $count ->
        [one] One distant battle
       *[other] { $count } distant battles
    }
import-left-out-nation-and-aims-of-invaders = The invaders’ nation and aims. They come on time and in their numbers, and lay siege
import-left-out-earthquake = An earthquake
import-left-out-gladiator-revolt = A gladiators’ revolt
import-left-out-change-of-emperor = A change of emperor
import-left-out-survival-goal = Victory by survival, since there is also a time limit
import-left-out-milestones = The years by which the emperor expects progress
import-left-out-tiles-of-natives =
    { $count ->
        [one] Native huts and fields, on one tile
       *[other] Native huts and fields, on { $count } tiles
    }
import-left-out-natives =
    { $count ->
        [one] One native hut or field
       *[other] { $count } native huts and fields
    }
import-left-out-mission-posts =
    { $count ->
        [one] One mission post
       *[other] { $count } mission posts
    }
import-left-out-overlapping-buildings =
    { $count ->
        [one] One building that stood on another
       *[other] { $count } buildings that stood on others
    }
import-left-out-attackers =
    { $count ->
        [one] One attacker who was on the map
       *[other] { $count } attackers who were on the map
    }
import-left-out-walkers =
    { $count ->
        [one] One walker
       *[other] { $count } walkers
    }, with whatever was on the carts. The buildings send out new ones
import-left-out-accounts-and-messages = The governor’s name, the accounts, charts and messages so far, and the soldiers’ training and morale

## And a balance table

import-left-out-workers-of-unstaffed-buildings =
    { $count ->
        [one] Workers for one building that employs
       *[other] Workers for { $count } buildings that employ
    } nobody
import-left-out-workplaces-without-workers =
    { $count ->
        [one] One workplace
       *[other] { $count } workplaces
    } with no workers. Each needs at least one
import-left-out-rows-of-natives-and-ruins = The rows for natives, mission posts and ruins
