/** An iPhone cannot vibrate, and other phones refuse to until the page has been tapped. */
export function buzz(): void {
  if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.([90, 60, 90]);
}
