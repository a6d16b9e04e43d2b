/** @typedef {{ description?: string, privacy?: string }} Entry */
/** @typedef {{ members?: Entry[], events?: Entry[] }} Declaration */
/** @typedef {{ modules: { declarations: Declaration[] }[] }} Manifest */

/**
 * The analyzer also lists internal properties, and guesses at events. Neither has a description.
 * @param {Entry} entry
 */
const isPublic = ({ description, privacy = 'public' }) => privacy === 'public' && !!description;

/**
 * The analyzer reads the source, but the manifest describes the package: its public members, in its built files.
 * @param {{ customElementsManifest: Manifest }} context
 */
function packageLinkPhase({ customElementsManifest: manifest }) {
  for (const declaration of manifest.modules.flatMap((module) => module.declarations)) {
    declaration.members &&= declaration.members.filter(isPublic);
    declaration.events &&= declaration.events.filter(isPublic);
  }
  Object.assign(
    manifest,
    JSON.parse(JSON.stringify(manifest).replace(/"(?:\.|\/?src\/element)\/(\w+)\.ts"/g, '"dist/element/$1.js"')),
  );
}

export default {
  globs: ['src/element/{index,base,events,panel,status}.ts'],
  outdir: 'dist',
  litelement: true,
  packagejson: false,
  plugins: [{ name: 'as-packed', packageLinkPhase }],
};
