export { useLocation, useNavigate, useNavigation, usePage, usePluginOptions, useService, useSite } from './context.ts';
export type { ClientLocation, ClientPage, ClientSite, Navigation } from './context.ts';
export { usePageState } from './page-state.ts';
