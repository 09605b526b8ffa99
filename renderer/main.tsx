import { createRoot } from 'react-dom/client';
import { present } from '../sidecar/model/refusal';
import { App } from './frame/App';
import { connect } from './frame/connect';
import './styles/index.css';

connect();
createRoot(present(document.getElementById('root'), 'root element')).render(<App />);
