import type { city } from "../../generated/protocol";

export interface OfficeProps {
  readonly rules: city.Rules;
  readonly snapshot: city.Snapshot;
  onClose(): void;
}
