import { checkNotSitting } from '#server/domains/access/index.ts';
import type { Channel } from '#server/platform/realtime.ts';
import { hostChannel, playerChannel } from '#shared/games/schemas.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { attendedGame, taughtGame } from './policies.ts';
import { rooms } from './records.ts';

export const channels: Channel[] = [
  {
    name: hostChannel,
    async admit(member, id) {
      await taughtGame(member.id, id);
      return { rooms: [rooms.everyone(id), rooms.hosts(id)] };
    },
  },
  {
    name: playerChannel,
    async admit(member, id) {
      checkNotSitting({ member });
      const { player } = await attendedGame(member.id, id);
      return { rooms: [rooms.everyone(id), rooms.player(orNotFound(player).id)] };
    },
  },
];
