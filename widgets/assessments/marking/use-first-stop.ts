import { useEffect } from 'react';

/** After Enter on the button that moves on, the focus goes to the first mark that is missing, so that typing can carry on. */
export function useFirstStop(): void {
  useEffect(() => {
    if (!document.activeElement?.matches('button[data-stop]')) return;
    const stops = [...document.querySelectorAll<HTMLInputElement>('input[data-stop], select[data-stop]')];
    scrollTo(0, 0);
    (stops.find(({ value }) => value === '') ?? stops[0])?.focus();
  }, []);
}
