import { DocFooter, type DocFooterProps } from '@mapdocs/theme';

export default function WithFeedback(props: DocFooterProps) {
  return (
    <>
      <p>Was this page helpful?</p>
      <DocFooter {...props} />
    </>
  );
}
