/** Our windows that are open and show the clock, a fight, the threshold or the rules. */
export const openApps = new Set<{ render(): Promise<unknown> }>();
