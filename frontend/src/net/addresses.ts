/** Builds the addresses of pages, API calls and sockets from the `<base>` tag. */

/** The app's root, which may be a sub-path behind a proxy. Every other address derives from it. */
const root = new URL(document.baseURI);

// The server's base tag is relative to the page it served, and would drift as the router changes pages.
document.querySelector("base")?.setAttribute("href", root.href);

export function appUrl(path: string): string {
  return root.href + path;
}

export function apiUrl(path: string): string {
  return appUrl(`api/v1${path}`);
}

export function socketUrl(path: string): string {
  return apiUrl(path).replace(/^http/, "ws");
}

/** The path of an address below the app's root, such as "t/K7QM2XHD". */
export function pathInApp(address: { pathname: string }): string {
  return address.pathname.slice(root.pathname.length);
}
