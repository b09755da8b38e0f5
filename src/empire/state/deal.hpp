#pragma once

#include <variant>
#include <vector>

#include "base/describe.hpp"
#include "empire/ids.hpp"

/// E-DIP-2: what one side of a deal can give.
namespace limes::empire {

// These are handed over at once.

struct GoldTerm {
  int gold = 0;

  bool operator==(const GoldTerm&) const = default;
};
LIMES_FIELDS(GoldTerm, gold)

struct TechTerm {
  TechId tech;

  bool operator==(const TechTerm&) const = default;
};
LIMES_FIELDS(TechTerm, tech)

struct MapTerm {
  bool operator==(const MapTerm&) const = default;
};
BOOST_DESCRIBE_STRUCT(MapTerm, (), ())

struct ContactTerm {
  PlayerId player;

  bool operator==(const ContactTerm&) const = default;
};
LIMES_FIELDS(ContactTerm, player)

/// One that stands in the giver's capital.
struct WorkerTerm {
  UnitId unit;

  bool operator==(const WorkerTerm&) const = default;
};
LIMES_FIELDS(WorkerTerm, unit)

struct CityTerm {
  CityId city;

  bool operator==(const CityTerm&) const = default;
};
LIMES_FIELDS(CityTerm, city)

// These become treaties.

struct PaymentTerm {
  int gold = 0;  ///< Each turn.

  bool operator==(const PaymentTerm&) const = default;
};
LIMES_FIELDS(PaymentTerm, gold)

struct ResourceTerm {
  ResourceId resource;

  bool operator==(const ResourceTerm&) const = default;
};
LIMES_FIELDS(ResourceTerm, resource)

/// Through the giver's land.
struct PassageTerm {
  bool operator==(const PassageTerm&) const = default;
};
BOOST_DESCRIBE_STRUCT(PassageTerm, (), ())

// These bind both sides, whichever lists them.

struct AllianceTerm {
  PlayerId against;

  bool operator==(const AllianceTerm&) const = default;
};
LIMES_FIELDS(AllianceTerm, against)

struct EmbargoTerm {
  PlayerId against;

  bool operator==(const EmbargoTerm&) const = default;
};
LIMES_FIELDS(EmbargoTerm, against)

struct DefenceTerm {
  bool operator==(const DefenceTerm&) const = default;
};
BOOST_DESCRIBE_STRUCT(DefenceTerm, (), ())

struct PeaceTerm {
  bool operator==(const PeaceTerm&) const = default;
};
BOOST_DESCRIBE_STRUCT(PeaceTerm, (), ())

using Term =
    std::variant<GoldTerm, TechTerm, MapTerm, ContactTerm, WorkerTerm, CityTerm, PaymentTerm,
                 ResourceTerm, PassageTerm, AllianceTerm, EmbargoTerm, DefenceTerm, PeaceTerm>;

inline bool binds_both(const Term& term) {
  return std::holds_alternative<PeaceTerm>(term) || std::holds_alternative<DefenceTerm>(term) ||
         std::holds_alternative<AllianceTerm>(term) || std::holds_alternative<EmbargoTerm>(term);
}

/// As its proposer sees it.
struct Deal {
  PlayerId with;
  std::vector<Term> gives;
  std::vector<Term> gets;
};
LIMES_FIELDS(Deal, with, gives, gets)

/// A deal put to a human. It lapses when that player's turn ends.
struct Offer {
  PlayerId from;
  Deal deal;
};
LIMES_FIELDS(Offer, from, deal)

struct Treaty {
  PlayerId giver;
  PlayerId taker;
  Term term;
  int last_turn = 0;

  bool binds(PlayerId player) const { return giver == player || taker == player; }
  bool joins(PlayerId a, PlayerId b) const { return a != b && binds(a) && binds(b); }
  PlayerId partner_of(PlayerId player) const { return giver == player ? taker : giver; }
};
LIMES_FIELDS(Treaty, giver, taker, term, last_turn)

}  // namespace limes::empire
