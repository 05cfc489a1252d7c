"""The companies that the market prices and the rules trade. A brand's symbol is always longer."""

COMPANIES = (
    "BBN", "BLZ", "BRQ", "BRT", "BVK", "CRG", "CRQ", "DRM", "FLB", "FRG",
    "FZO", "GLC", "GNL", "GRU", "GZR", "GZT", "HLX", "HMC", "KRM", "LNG",
    "MGT", "MIJ", "MRG", "NBL", "OCT", "OND", "PCL", "PLT", "PRL", "PRP",
    "PTR", "PXM", "QBZ", "RBK", "RFR", "RLV", "SRR", "TBG", "TRC", "TRL",
    "TRT", "TSN", "TUI", "VLK", "VRG", "VTM", "VTR", "YYL", "ZEF", "ZPL",
)  # fmt: skip
