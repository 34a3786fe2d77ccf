import { useId, type KeyboardEvent, type ReactNode } from 'react';

interface FileTabsProps {
  label: string;
  tabs: { id: string; name: string; tone?: string }[];
  chosen: string;
  onChoose(id: string): void;
  /** These stand at the end of the row of tabs. */
  badges?: ReactNode;
  children: ReactNode;
}

/** The theme's tabs own their choice and render every panel. Here the choice is the caller's, and there is one panel. */
export function FileTabs({ label, tabs, chosen, onChoose, badges, children }: FileTabsProps): ReactNode {
  const id = useId();

  function onKeyDown(event: KeyboardEvent<HTMLElement>, index: number): void {
    const list = event.currentTarget.parentElement!;
    const forward = getComputedStyle(list).direction === 'rtl' ? -1 : 1;
    const to = { ArrowRight: index + forward, ArrowLeft: index - forward, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = (to + tabs.length) % tabs.length;
    (list.children[next] as HTMLElement).focus();
    onChoose(tabs[next]!.id);
  }

  return (
    <>
      <div className="playground-bar">
        <div role="tablist" aria-label={label}>
          {tabs.map((tab, index) => (
            <button
              key={tab.id}
              type="button"
              role="tab"
              id={tab.id === chosen ? `${id}tab` : undefined}
              data-tone={tab.tone}
              aria-controls={`${id}panel`}
              aria-selected={tab.id === chosen}
              tabIndex={tab.id === chosen ? 0 : -1}
              onClick={() => onChoose(tab.id)}
              onKeyDown={(event) => onKeyDown(event, index)}
            >
              {tab.name}
            </button>
          ))}
        </div>
        {badges}
      </div>
      <div role="tabpanel" id={`${id}panel`} aria-labelledby={`${id}tab`}>
        {children}
      </div>
    </>
  );
}
