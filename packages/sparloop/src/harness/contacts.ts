import type { Journal, NetworkContact } from "@sparloop/core";

/** A crawler could ask for hosts without end. */
const MOST_CONTACTS = 1000;

/** Gives a function that journals each outside host once. */
export function contactRecorder(journal: Journal): (contact: NetworkContact) => void {
  const keyOf = ({ host, refused }: NetworkContact): string => `${host} ${Boolean(refused)}`;
  const seen = new Set(journal.state().contacts?.map(keyOf));
  return (contact) => {
    if (seen.has(keyOf(contact)) || seen.size >= MOST_CONTACTS || journal.state().ended) return;
    seen.add(keyOf(contact));
    // A store that cannot be written stops the run through `journal.broken`.
    journal.append({ type: "network.contacted", ...contact }).catch(() => {});
  };
}
