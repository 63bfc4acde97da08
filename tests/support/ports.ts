import { once } from 'node:events';
import net from 'node:net';

export async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as net.AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Stands between a site and the tests' own PostgreSQL, so that a test can take the database away. */
export async function relayTo(databaseUrl) {
  const target = new URL(databaseUrl);
  const open = new Set<net.Socket>();
  let isCut = false;
  const server = net.createServer((near) => {
    if (isCut) return void near.destroy();
    const far = net.connect(Number(target.port), target.hostname);
    for (const socket of [near, far]) {
      open.add(socket);
      socket.on('error', () => {}).on('close', () => (near.destroy(), far.destroy(), open.delete(socket)));
    }
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    url: Object.assign(new URL(databaseUrl), {
      host: `127.0.0.1:${(server.address() as net.AddressInfo).port}`,
    }).href,
    setCut(next) {
      isCut = next;
      if (isCut) for (const socket of open) socket.destroy();
    },
  };
}
