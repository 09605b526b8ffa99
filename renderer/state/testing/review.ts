import { buildDocx } from '../../../sidecar/formats/docx/testing';
import { blocksOf, makeSandbox, textsIn } from '../../../sidecar/workspace/testing/sandbox';
import { listEntries } from '../listing';

/** A Word file under review by the real service, and the cards that the window would list for it. */
export async function underReview(content) {
  const sandbox = makeSandbox();
  const path = sandbox.put('contract.docx', await buildDocx(typeof content === 'string' ? { body: content } : content));
  const [agent, reviewer] = [sandbox.agent(), sandbox.reviewer()];

  async function look() {
    const [review, { document }] = [await reviewer.review({ path }), await reviewer.content({ path })];
    const entries = listEntries(review, document, { byBatch: true, answering: new Map() });
    return { review, document, content: { document }, entries };
  }

  return {
    sandbox,
    look,
    /** An edit goes to the paragraph that holds its `at`, or else its `old_text`. The default op is replace_text. */
    propose: async (edits, options = {}) => {
      const { docHash, blocks } = await blocksOf(agent, path);
      const placed = edits.map(({ at, ...edit }) => ({
        op: 'replace_text',
        element_id: edit.all ? undefined : blocks.find(({ text }) => text.includes(at ?? edit.old_text))?.id,
        ...edit,
      }));
      return (await agent.propose(path, { docHash, edits: placed, ...options })).changes;
    },
    /** Does what `amendmentOf` makes of what is shown, and returns what is shown then. */
    act: async (amendmentOf) => {
      const shown = await look();
      await reviewer.amend({ path, version: shown.review.version, ...amendmentOf(shown) });
      return look();
    },
    save: async () => {
      await reviewer.save({ path, mode: 'direct' });
      return textsIn(path);
    },
  };
}
