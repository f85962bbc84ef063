/** Shows on the installed app's icon how many games wait for the player. Only some browsers can. */
export function showOnAppIcon(waiting: number): void {
  navigator.setAppBadge?.(waiting).catch(() => {});
}
