import { Children, type ReactNode } from 'react';
import { Icon } from '../shared/Icon.tsx';
import { isTag, readEntry, type Parent } from './file-entry.ts';
import css from './file-tree.css?inline';
import { OwnStyles } from './OwnStyles.tsx';

export interface FileTreeProps {
  /**
   * A nested bullet list. The first word of an item is its name, and the rest is a comment. A name that ends in `/`, or
   * has a list under it, is a folder. A bold name is highlighted, and `...` stands for further files.
   */
  children?: ReactNode;
}

const ICONS = {
  file: 'M6 3h8l5 5v13H6zm8 0v5h5',
  folder: 'M3 5h6l2 3h10v11H3z',
};

function Entry({ item }: { item: Parent }): ReactNode {
  const { kind, name, comment, lists } = readEntry(item.props.children);
  const line = (
    <span className="md-file" data-kind={kind}>
      {kind !== 'ellipsis' && <Icon path={ICONS[kind]} />}
      <span>
        <span className="md-file-name">{Children.toArray(name)}</span>{' '}
        {comment.length > 0 && <bdi>{Children.toArray(comment)}</bdi>}
      </span>
    </span>
  );
  if (lists.length === 0) return <li>{line}</li>;
  return (
    <li>
      <details open>
        <summary>{line}</summary>
        {Children.map(lists, drawList)}
      </details>
    </li>
  );
}

/** Whatever is not a list or an item is shown as it is. */
function drawList(node: ReactNode): ReactNode {
  if (!isTag(node, 'ul')) return node;
  return <ul>{Children.map(node.props.children, (item) => (isTag(item, 'li') ? <Entry item={item} /> : item))}</ul>;
}

/** Shows a nested list as files and folders. A reader can collapse a folder, without any script. */
export default function FileTree({ children }: FileTreeProps): ReactNode {
  // Paths run from left to right in any language, as code does.
  return (
    <div className="md-file-tree" dir="ltr">
      <OwnStyles name="file-tree" css={css} />
      {Children.map(children, drawList)}
    </div>
  );
}
