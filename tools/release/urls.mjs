import { ID, Problem } from "../project.mjs";

/**
 * The manifest's two addresses.
 * @param {string | undefined} baseUrl the folder that will hold both files
 * @param {string} [manifestUrl] where the newest manifest will always be, if not in that folder
 */
export function releaseUrls(baseUrl, manifestUrl) {
  if (!baseUrl)
    throw new Problem("Say where the release will be served from: npm run release -- --base-url URL");
  const base = webAddress("--base-url", baseUrl);
  if (base.search || base.hash || /\.(json|zip)$/.test(base.pathname)) {
    throw new Problem(`--base-url must be the address of a folder, not "${baseUrl}".`);
  }
  const folder = `${base.origin}${base.pathname.replace(/\/+$/, "")}`;
  return {
    manifest: manifestUrl ? webAddress("--manifest-url", manifestUrl).href : `${folder}/system.json`,
    download: `${folder}/${ID}.zip`,
  };
}

/**
 * @param {string} flag
 * @param {string} text
 */
function webAddress(flag, text) {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new Problem(`${flag} must be an address that starts with https:// or http://, not "${text}".`);
  }
  const url = new URL(text);
  if (url.username || url.password)
    throw new Problem(`${flag} holds a login, which the manifest would publish.`);
  return url;
}
