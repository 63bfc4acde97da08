import { randomUUID } from 'node:crypto';
import { hour } from '#shared/kit/dates.ts';

const item = { revisionId: 1, points: 2, subSkillId: null };

/** Its second question alone takes files. */
const content = {
  instructions: '',
  standardId: null,
  marking: 'points',
  cutScores: [],
  guide: [],
  hasOwnVariants: false,
  items: [
    { ...item, allowsFiles: false },
    { ...item, allowsFiles: true },
  ],
};

/** Writes the rows of a script that has an hour from `startedAt`. `query` runs SQL and returns its rows. */
export async function insertScript(query, { classroomId, memberId, startedAt, security = {} }) {
  const deadline = new Date(startedAt.getTime() + hour);
  const asked = { asksFullScreen: false, logsEvents: false, snapshots: 'none', ...security };
  const [sitting] = await query(
    `insert into sittings (classroom_id, common_key, kind, title, content, seed, is_on_paper, opens_at, closes_at, minutes, security)
     values ($1, $2, 'first', 'Algebra test', $3, 1, false, $4, $5, 60, $6) returning id`,
    [classroomId, randomUUID(), JSON.stringify(content), startedAt, deadline, JSON.stringify(asked)],
  );
  const [{ id }] = await query(
    `insert into responses (sitting_id, member_id, first_name, surname, seed, started_at, last_seen_at, deadline)
     values ($1, $2, 'Mere', 'Hall', 1, $3, $3, $4) returning id`,
    [sitting.id, memberId, startedAt, deadline],
  );
  await query('insert into answers (response_id, position) values ($1, 0), ($1, 1)', [id]);
  return {
    id,
    sittingId: sitting.id,
    handIn: (moment) =>
      query("update responses set handed_in_at = $2, hand_in = 'student' where id = $1", [id, moment]),
  };
}
