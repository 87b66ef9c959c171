import 'help-your-neighbor';
import 'help-your-neighbor/react';
import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';

function App() {
  const [rolls, setRolls] = useState(0);
  const [winner, setWinner] = useState('');
  return (
    <>
      <help-your-neighbor
        players={['Mia', 'Leo']}
        chips={3}
        speed="instant"
        onroll={() => setRolls((count) => count + 1)}
        onwin={(event) => setWinner(event.detail.name)}
      />
      <help-your-neighbor-odds show="ways" players={2} />
      <output>{`${winner} after ${rolls}`}</output>
    </>
  );
}

// @ts-expect-error A count of chips is no boolean.
export const mistyped = <help-your-neighbor chips={true} />;

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
