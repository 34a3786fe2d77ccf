import BrowserOnly from '@docusaurus/BrowserOnly';
import Head from '@docusaurus/Head';
import Translate from '@docusaurus/Translate';
import useBaseUrl from '@docusaurus/useBaseUrl';
import useDocusaurusContext from '@docusaurus/useDocusaurusContext';
import Layout from '@theme/Layout';

export default function About() {
  const { siteConfig } = useDocusaurusContext();
  return (
    <Layout title="About">
      <Head>
        <meta name="author" content="Acme" />
      </Head>
      <main className="md-page md-prose">
        <h1>{siteConfig.customFields.motto}</h1>
        <a href={useBaseUrl('/files/price-list.txt')}>
          <Translate id="prices">Prices</Translate>
        </a>
        <BrowserOnly fallback={<p>Waiting</p>}>{() => <p>{`At ${location.pathname}`}</p>}</BrowserOnly>
      </main>
    </Layout>
  );
}
