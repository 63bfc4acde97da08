import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { inUse, type SkillNode, type StandardCard, type StandardTree } from '#shared/studio/tree.ts';

interface StandardsCreation {
  standards: StandardCard[];
  skillNodes: SkillNode[];
  currentStandardInfo: Omit<StandardTree, 'skills'> | null;
  currentSkillNodeID: number | null;
}

const initialState: StandardsCreation = {
  standards: [],
  skillNodes: [],
  currentStandardInfo: null,
  currentSkillNodeID: null,
};

export const standardsCreationSlice = createSlice({
  name: 'standardsCreation',
  initialState,
  reducers: {
    standardsReceived(state, { payload }: PayloadAction<StandardCard[]>) {
      state.standards = payload;
    },
    /** A skill that has just been added becomes the current one. */
    treeReceived(state, { payload: { skills, ...standard } }: PayloadAction<StandardTree>) {
      const knownIds = state.skillNodes.map(({ id }) => id);
      const ids = inUse(skills).map(({ id }) => id);
      const current =
        ids.find((id) => !knownIds.includes(id)) ??
        ids.find((id) => id === state.currentSkillNodeID) ??
        ids[0];
      Object.assign(state, {
        skillNodes: skills,
        currentStandardInfo: standard,
        currentSkillNodeID: current ?? null,
      });
    },
    skillNodeChosen(state, { payload }: PayloadAction<number>) {
      if (inUse(state.skillNodes).some(({ id }) => id === payload)) state.currentSkillNodeID = payload;
    },
  },
});

export const { standardsReceived, treeReceived, skillNodeChosen } = standardsCreationSlice.actions;
