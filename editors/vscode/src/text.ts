/** Keeps a user's text on one line, and keeps `$(name)` from turning into an icon. */
export function label(text: string): string {
  return text.replaceAll("\n", "⏎").replaceAll("\t", "⇥").replaceAll("$(", "$\u200b(");
}

/** Keeps `[text](command:…)` from turning into a link in a notification or a prompt. */
export function message(text: string): string {
  return text.replaceAll("](", "]\u200b(");
}

/** Such as "2 unsure, 1 unmatched"; counts of zero are left out. */
export function tally(counts: Record<string, number>): string {
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([what, count]) => `${count} ${what}`)
    .join(", ");
}
