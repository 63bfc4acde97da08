import type { ReactNode } from 'react';
import { liveGameWidget } from '#shared/games/widgets.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { HostScreen } from './host/host-screen.tsx';
import { Joining, PlayerScreen } from './player/player-screen.tsx';

export const widget = defineWidget(liveGameWidget, LiveGame);

function LiveGame({ host, player, ...game }: PropsOf<typeof liveGameWidget>): ReactNode {
  if (host) return <HostScreen {...game} firstView={host.view} siteUrl={host.siteUrl} />;
  return player ? <PlayerScreen {...game} firstView={player} /> : <Joining {...game} />;
}
