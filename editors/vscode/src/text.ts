/** Keeps a user's text on one line, and keeps `$(name)` from turning into an icon. */
export function label(text: string): string {
  return text.replaceAll("\n", "⏎").replaceAll("\t", "⇥").replaceAll("$(", "$\u200b(");
}

/** Keeps `[text](command:…)` from turning into a link in a notification or a prompt. */
export function message(text: string): string {
  return text.replaceAll("](", "]\u200b(");
}
