import type { DotnetOptions } from '@mapdocs/plugin-dotnet';

/**
 * The plugin's words where this site needs others. Its pages say "diagnostic" and not "rule". Its examples are compiled
 * with a later version than the one that readers install, so each place that names that version says why.
 * Giving the playground its labels also turns it on.
 */
export const dotnetLabels = (compiled: string, documented: string): Pick<DotnetOptions, 'labels' | 'playground'> => ({
  labels: {
    en: {
      generatedBy: `Compiled with ${compiled}; also works in ${documented}`,
      filterRules: 'Filter the diagnostics',
      filterPlaceholder: 'Filter by ID, title, or message',
      ruleCount: '{shown} of {total} diagnostics',
      otherSeverity: 'The diagnostics that match have another severity.',
      noRuleMatches: 'No diagnostic matches. Try fewer words, an ID, or the whole message from the compiler.',
      unknownRule: 'No diagnostic has the ID {id}. It might be retired, or belong to another version.',
      retiredRule: 'No current diagnostic has the ID {id}. See {section}.',
    },
    de: {
      generatedBy: `Mit ${compiled} kompiliert; läuft auch mit ${documented}`,
      filterRules: 'Diagnosen filtern',
      ruleCount: '{shown} von {total} Diagnosen',
      otherSeverity: 'Die passenden Diagnosen haben einen anderen Schweregrad.',
      noRuleMatches:
        'Keine Diagnose passt. Versuchen Sie weniger Wörter, eine ID oder die ganze Meldung des Compilers.',
      unknownRule:
        'Keine Diagnose hat die ID {id}. Sie wurde vielleicht zurückgezogen oder gehört zu einer anderen Version.',
      retiredRule: 'Keine aktuelle Diagnose hat die ID {id}. Siehe {section}.',
    },
  },
  playground: {
    labels: {
      en: {
        lead: `Edit the code, and Mapperly ${compiled} compiles it in your browser. The docs cover ${documented}, which has fewer features.`,
      },
      de: {
        lead: `Ändern Sie den Code, und Mapperly ${compiled} kompiliert ihn im Browser. Die Doku beschreibt ${documented}, das weniger kann.`,
      },
    },
  },
});
