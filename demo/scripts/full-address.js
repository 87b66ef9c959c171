// Only the browser knows where this site has been put.
const address = document.querySelector('#address');
address.textContent = new URL(address.textContent, location.href);
