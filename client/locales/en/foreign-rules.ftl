## Refusals that only a mod's or an import's rules can cause

empire-not-our-unit = Our people do not build these.
empire-needs-river = The city must be beside a river.
empire-needs-government = It needs another government: { $government }.
empire-tech-not-studied = That cannot be studied.
