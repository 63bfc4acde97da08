import { type RequestHandler, Router } from 'express';

export interface Sections {
  routerFor(path: string): Router;
  serve: RequestHandler;
}

/** Express tries its routes one by one, and there are hundreds. Filed by how their paths begin, few are tried. */
export function sections(): Sections {
  const routers = new Map<string, Router>();
  return {
    routerFor(path) {
      const router = routers.get(sectionOf(path)) ?? Router();
      routers.set(sectionOf(path), router);
      return router;
    },
    serve(request, response, next) {
      const router = routers.get(sectionOf(request.path));
      if (router) router(request, response, next);
      else next();
    },
  };
}

function sectionOf(path: string): string {
  return /^(?:\/api)?\/[\w-]*/.exec(path.toLowerCase())?.[0] ?? '';
}
