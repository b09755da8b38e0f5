#pragma once

#include "empire/ai/council.hpp"

/// E-CULT-8: fighting with culture. With a seat's culture goals off, all of this gives nothing.
namespace limes::empire::ai {

/// Whether a city's risk of defecting calls for a garrison and for calm.
bool is_wavering(const View& view, const City& city);

/// The city in which a realm that aims at a culture victory gathers its wonders.
bool is_seat_of_culture(const Council& council, const City& city);

/// Whether a culture victory, for one city or the realm, is on course to come before the limit.
bool culture_can_win(const View& view);

/// What a building's culture adds to its urgency in a city, if it takes so many turns to build.
int culture_urgency(const Council& council, const City& city, const Improvement& improvement,
                    int turns);

}  // namespace limes::empire::ai
