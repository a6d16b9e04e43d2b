// The Claude Agent SDK's messages, for cases that its real agent cannot be made to produce.

export interface AgentMessage {
  type: string;
  [field: string]: unknown;
}

const message = (type: string, block: object, extra?: object): AgentMessage => ({
  type,
  uuid: crypto.randomUUID(),
  parent_tool_use_id: null,
  message: { role: type, content: [block] },
  ...extra,
});

export const callMessage = (id: string, name: string, input: unknown, extra?: object): AgentMessage =>
  message('assistant', { type: 'tool_use', id, name, input }, extra);

export const resultMessage = (id: string, content: string, extra?: object): AgentMessage =>
  message('user', { type: 'tool_result', tool_use_id: id, content }, extra);

export const END: AgentMessage = { type: 'result', subtype: 'success', is_error: false };
