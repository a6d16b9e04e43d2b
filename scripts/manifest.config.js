/** @typedef {{ members?: { privacy?: string }[] }} Declaration */
/** @typedef {{ modules: { declarations: Declaration[] }[] }} Manifest */

/**
 * The analyzer reads the source, but the manifest describes the package: its public members, in its built files.
 * @param {{ customElementsManifest: Manifest }} context
 */
function packageLinkPhase({ customElementsManifest: manifest }) {
  for (const declaration of manifest.modules.flatMap((module) => module.declarations)) {
    declaration.members &&= declaration.members.filter(({ privacy = 'public' }) => privacy === 'public');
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
