/** Foundry's sidebar holds the chat, and starts collapsed. The sandbox keeps that state, but always draws its chat. */
export class Sidebar {
  expanded = false;

  expand(): void {
    this.expanded = true;
  }
}
