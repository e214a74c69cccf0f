// `npm run serve`: the built site, to try by hand.

import { serve } from "./server.js";

console.log((await serve(Number(process.env.PORT ?? 8080))).url);
