import { createServer } from "node:http";
import { env } from "node:process";

const SIGN_IN = '<form method="post"><button>Sign in</button></form>';
const ACCOUNT = '<button style="height: 48px">Save</button> <button style="height: 20px">Sign out</button>';

createServer((request, response) => {
  if (request.method === "POST") return response.writeHead(303, { "set-cookie": "user=ann", location: "/" }).end();
  response.writeHead(200, { "content-type": "text/html" }).end(request.headers.cookie ? ACCOUNT : SIGN_IN);
}).listen(env.PORT, "127.0.0.1");
