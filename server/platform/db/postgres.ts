import pg from 'pg';
import { second } from '#shared/kit/dates.ts';
import { log } from '../log.ts';
import { errorSentence, OperatorError } from '../operator-error.ts';
import { DatabaseAway, isOutage } from './outage.ts';
import { bigintTypeId, type Connection, type Pool, type QueryResult, runScript } from './pool.ts';

const mostPreparedStatements = 500;
// With more, it is an insert of many rows, whose text will not come again.
const mostPreparedValues = 40;
const statementNames = new Map<string, string>();
const connections = new WeakMap<pg.PoolClient, Connection>();

export async function openPostgres(connectionString: string): Promise<Pool> {
  pg.types.setTypeParser(bigintTypeId, Number);
  const pool = new pg.Pool({
    connectionString,
    max: 10,
    connectionTimeoutMillis: 10 * second,
    // oxlint-disable-next-line typescript/no-misused-promises -- the pool awaits it, though its types do not say so
    onConnect: planOnce,
  });
  pool.on('error', (error) => log.warn({ error }, 'An idle database connection was lost'));
  // A connection that drops while lent out fails its query. Without a listener it would also end the process.
  pool.on('connect', (client) => client.on('error', () => {}));
  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    throw new OperatorError(`Cannot reach the database in DATABASE_URL: ${errorSentence(error)}`);
  }
  const connect = (): Promise<Connection> =>
    pool.connect().then(connectionFor, (error: unknown) => Promise.reject(new DatabaseAway(error)));
  return { connect, end: () => pool.end() };
}

/** Left to choose, PostgreSQL plans a statement afresh whenever it has a date or a list, which costs more than running it. */
async function planOnce(client: pg.ClientBase): Promise<void> {
  await client.query('set plan_cache_mode = force_generic_plan');
}

function connectionFor(client: pg.PoolClient): Connection {
  const connection = connections.get(client) ?? {
    query: (text, values = []) =>
      run(client, text, values).catch((error: unknown) =>
        Promise.reject(isOutage(error) ? new DatabaseAway(error) : error),
      ),
    release: () => client.release(),
  };
  connections.set(client, connection);
  return connection;
}

function run(client: pg.PoolClient, text: string, values: readonly unknown[]): Promise<QueryResult> {
  return values.length === 0
    ? runScript(text, (script) => client.query(script) as Promise<QueryResult>)
    : (client.query({
        name: statementName(text, values),
        text,
        values: [...values],
      }) as Promise<QueryResult>);
}

/** A named statement is parsed and planned once for each connection, which is most of a small query's cost. */
function statementName(text: string, values: readonly unknown[]): string | undefined {
  const hasRoom = statementNames.size < mostPreparedStatements && values.length <= mostPreparedValues;
  if (hasRoom && !statementNames.has(text)) statementNames.set(text, `statement_${statementNames.size}`);
  return statementNames.get(text);
}
