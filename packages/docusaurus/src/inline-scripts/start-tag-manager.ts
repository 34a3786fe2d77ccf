// Tag Manager starts once it has loaded and finds this event in `dataLayer`.
(window.dataLayer ||= []).push({ 'gtm.start': Date.now(), event: 'gtm.js' });
