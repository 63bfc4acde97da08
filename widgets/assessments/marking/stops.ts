import { type KeyboardEvent, useEffect } from 'react';

let isCarryingOn = false;

/** Enter goes to the next mark, and from the last to the button that moves on. With Shift it goes back. */
export function goToNextStop(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  const stops = allStops();
  goTo(stops[stops.indexOf(event.currentTarget) + (event.shiftKey ? -1 : 1)]);
}

/** Goes to the first mark that is missing, or else to the first of all. */
export function goToFirstStop(): void {
  const stops = allStops();
  goTo(stops.find((stop) => stop.matches('input, select') && 'value' in stop && !stop.value) ?? stops[0]);
}

/** Call it before showing another question or script, so that typing can carry on once that has loaded. */
export function carryOnTyping(): void {
  isCarryingOn = true;
}

export function useFirstStop(): void {
  useEffect(() => {
    if (isCarryingOn) goToFirstStop();
    isCarryingOn = false;
  }, []);
}

function allStops(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>('[data-stop]:enabled')];
}

function goTo(stop: HTMLElement | undefined): void {
  stop?.closest('fieldset')?.closest('section')?.scrollIntoView({ block: 'nearest' });
  stop?.focus();
}
