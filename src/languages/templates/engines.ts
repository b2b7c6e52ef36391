import type { EngineName } from "../../source/templates.js";
import type { Reader } from "./template.js";

/** Each is loaded when a file needs it. */
export const READERS: Record<EngineName, () => Promise<Reader>> = {
  jinja: async () => (await import("./jinja/index.js")).readJinja,
  volt: async () => (await import("./jinja/index.js")).readVolt,
  blade: async () => (await import("./blade/index.js")).readBlade,
  smarty: async () => (await import("./smarty/index.js")).readSmarty,
  twig: async () => (await import("./jinja/index.js")).readTwig,
  razor: async () => (await import("./razor/reader.js")).readRazor,
  webForms: async () => (await import("./web-forms.js")).readWebForm,
  jsp: async () => (await import("./jsp/reader.js")).readJsp,
  facelets: async () => (await import("./jsp/reader.js")).readFacelet,
  thymeleaf: async () => (await import("./thymeleaf/reader.js")).readThymeleaf,
  freemarker: async () => (await import("./freemarker/reader.js")).readFreeMarker,
  velocity: async () => (await import("./velocity.js")).readVelocity,
  jelly: async () => (await import("./jelly.js")).readJelly,
  mybatis: async () => (await import("./mybatis/mapper.js")).readMapper,
  go: async () => (await import("./go/index.js")).readGoTemplate,
  mako: async () => (await import("./jinja/index.js")).readMako,
  ejs: async () => (await import("./javascript/ejs.js")).readEjs,
  lodash: async () => (await import("./javascript/ejs.js")).readLodash,
  handlebars: async () => (await import("./javascript/handlebars.js")).readHandlebars,
  pug: async () => (await import("./javascript/pug.js")).readPug,
  svelte: async () => (await import("./javascript/svelte.js")).readSvelte,
  vue: async () => (await import("./javascript/vue.js")).readVue,
  page: async () => (await import("./scripts.js")).readScripts,
};
