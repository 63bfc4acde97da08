import { runSql, transaction } from '#server/platform/db/index.ts';

/** For each student: a class of 25, a session, 10 skills begun with 10 tasks, and 50 answers in 5 quizzes. */
export async function addStudents(count: number) {
  await transaction(async () => {
    // The rows agree by construction, and checking each would take most of the time.
    await runSql('set local session_replication_role = replica');
    for (const statement of statements(count)) await runSql(statement);
  });
  await runSql('vacuum analyze');
  await runSql('checkpoint');
}

const statements = (count: number) => [
  `create temporary table pool on commit drop as
   select row_number() over () - 1 as n, * from (
     select distinct on (activities.id) activities.id as activity_id, sub_skill_id, standard_id, question_revisions.id as revision_id
     from activities join collections on collections.id = collection_id join sub_skills on sub_skills.id = sub_skill_id
     join skills on skills.id = skill_id join (select id, activity_id from questions) as questions on activity_id = activities.id
     join question_revisions on question_id = questions.id where activities.type = 'quiz' order by activities.id limit 200) as quizzes`,
  `create temporary table rooms on commit drop as with made as (
     insert into classrooms (name, join_code, created_at)
     select 'Class', gen_random_uuid()::text, now() from generate_series(1, ${count / 25}) returning id)
   select id, row_number() over (order by id) - 1 as n from made`,
  `create temporary table people on commit drop as with made as (
     insert into members (first_name, last_name, primary_role, created_at)
     select 'Person', 'Number ' || n, case when n <= ${count} then 'NCEAStudent' else 'Teacher' end, now()
     from generate_series(1, ${count + count / 100}) as n returning id)
   select id, row_number() over (order by id) - 1 as n from made`,
  `create temporary table places on commit drop as
   select people.id as member_id, rooms.id as classroom_id, rooms.n as room from people join rooms on rooms.n = people.n / 25`,
  `create temporary table work on commit drop as select member_id, classroom_id, step, pool.*
   from places cross join generate_series(0, 9) as step join pool on pool.n = room % 20 * 10 + step order by member_id, step`,
  `insert into member_emails (member_id, email, is_primary) select id, id || '@nation.example', true from people`,
  `insert into sessions (token_hash, member_id, remembered, created_at, last_seen_at, expires_at)
   select md5(id::text), id, true, now(), now(), now() + interval '9 days' from people`,
  `insert into classroom_teachers (classroom_id, member_id, access_type)
   select rooms.id, people.id, 'owner' from rooms join people on people.n = ${count} + rooms.n / 4`,
  `insert into classroom_students (classroom_id, member_id, first_name, surname, joined_at)
   select classroom_id, member_id, 'Person', 'Number', now() from places`,
  `insert into classroom_standards (classroom_id, standard_id) select distinct classroom_id, standard_id from work`,
  `with made as (
     insert into tasks (classroom_id, title, note, standard_ids, activity_ids, own_level_skill_ids, audience, starts_at, due_at, announced_at, reported_at)
     select classroom_id, 'Task', '', array[standard_id], array[activity_id], '{}', 'class', now() - interval '9 days', now() - interval '2 days', now(), now()
     from (select distinct classroom_id, standard_id, activity_id from work) as each returning *)
   insert into assignments (task_id, member_id, activity_ids, due_at, reminded_at)
   select id, member_id, activity_ids, due_at, now() from made join places using (classroom_id)`,
  `insert into notifications (member_id, topic, title, detail, url, created_at, mailed_at)
   select member_id, 'task:0', 'New task', '', '/', now(), now() from places`,
  `insert into activity_progress (member_id, activity_id, opened_at, completed_at, high_score) select member_id, activity_id, now(), now(), 80 from work`,
  `insert into masteries (member_id, sub_skill_id, recent, misconceptions, last_tried_at)
   select member_id, sub_skill_id, '{t,t,f,t,t}', '{"","","","",""}', now() from work on conflict do nothing`,
  `create temporary table taken on commit drop as with made as (
     insert into runs (member_id, kind, activity_id, length, started_at, finished_at, score)
     select member_id, 'activity', activity_id, 10, now(), now(), 80 from work where step < 5 returning id, activity_id)
   select id, revision_id, sub_skill_id from made join pool using (activity_id) order by id`,
  `insert into run_questions (run_id, position, revision_id, seed, sub_skill_id)
   select id, generate_series(0, 9), revision_id, 1, sub_skill_id from taken`,
  `insert into attempts (run_id, position, try_number, response, is_correct, created_at)
   select id, generate_series(0, 9), 1, '{"text": "(x + 2)(x - 5)"}', true, now() from taken`,
];
