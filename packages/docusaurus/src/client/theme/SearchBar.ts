export { SearchBox as default } from '@mapdocs/theme';
