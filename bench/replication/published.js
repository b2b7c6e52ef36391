// The paper's figures, by the table and row of paper.js that each is printed beside.
export const PUBLISHED = {
  // Its tables 2 to 4. Those by layer and by k are the best over the other settings and over its three encoders.
  frozen: {
    "Layer 3, whitened, k = 1: mean": 0.739,
    "Layer 3, k = 10": 0.676,
    "Layer 3, k = 100": 0.598,
    "Layer 0": 0.5,
    "Layer 1": 0.711,
    "Layer 6": 0.721,
    "Layer 9": 0.708,
    "Layer 12": 0.708,
    "Best whitened": 0.739,
    "Best raw": 0.71,
    "Best Mahalanobis": 0.547,
  },
  ce: { Accuracy: 0.605, F1: 0.605, "Patch false-positive rate": 0.395 },
  // Its tables 1 and 6, and sections 4.1 to 4.3.
  "ce-scl": {
    Accuracy: 0.614,
    F1: 0.627,
    "Patch false-positive rate": 0.419,
    "Accuracy, project": 0.517,
    "Accuracy, temporal": 0.574,
    // It gives one figure for the two familiar groups together.
    "Pair-exact, random-id": 0.395,
    "Pair-exact, seen-pattern": 0.395,
    "Pair-exact, new-pattern": 0.225,
    "Pair-exact, project": 0.189,
    "Pair-exact, temporal": 0.198,
    "AUROC of its distance for shifted code": 0.735,
    "Error-ranking AUROC, distance": 0.593,
    "Accuracy in the nearest tenth": 0.834,
    "Accuracy in the farthest tenth": 0.479,
    "Accuracy in the zone familiar": 0.716,
    "Accuracy in the zone unfamiliar": 0.534,
    "AUROC of the class margin for false alarms": 0.635,
    "Centroid margin on new projects": 0.016,
  },
  qlora: {
    Accuracy: 0.627,
    F1: 0.635,
    "Patch false-positive rate": 0.394,
    "AUROC of its distance for shifted code": 0.739,
    "Error-ranking AUROC, distance": 0.556,
    "Accuracy in the nearest tenth": 0.68,
    "Accuracy in the farthest tenth": 0.539,
  },
};
